category: image
summary: Decodes the bytes of an image file into pixels.
known_as: {pytorch: [decode_image], tensorflow: [decode_image, decode_jpeg, decode_png]}
description: |
  The file may be BMP, JPEG, JPEG 2000, PNG, TIFF, WebP or one of the Netpbm formats. A runtime need not
  read lossless JPEG. Bytes that cannot be decoded give an empty tensor, and no error.

  Where a JPEG stores color at half resolution, each sample gives two pixels. Each takes 3/4 from that
  sample and 1/4 from the neighbour on its side. Halves round down for the first pixel and up for the
  second, as in libjpeg-turbo.

types:
  T1: [uint8]
  T2: [uint8]

inputs:
  - name: encoded_stream
    type: T1
    shape: (_,)
    differentiable: false
    description: The bytes of the file.

outputs:
  - name: image
    type: T2
    shape: (height, width, 1 if pixel_format == "Grayscale" else 3)
    differentiable: false
    description: The pixels, by row, column and channel.

attributes:
  pixel_format:
    type: string
    default: RGB
    description: The channels of the result.
    values:
      RGB: Red, green and blue.
      BGR: Blue, green and red.
      Grayscale: Brightness alone.

let:
  height: data_dim(unknown, 0, unknown)
  width: data_dim(unknown, 0, unknown)

draw:
  encoded_stream: {keep: true}

examples:
  - title: A Netpbm file of one orange pixel
    attributes: {pixel_format: BGR}
    inputs:
      encoded_stream: {type: uint8, data: [80, 54, 32, 49, 32, 49, 32, 50, 53, 53, 32, 255, 128, 0]}
    outputs:
      image: {type: uint8, data: [[[0, 128, 255]]]}
