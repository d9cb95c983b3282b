# The frame of schemas/domain.schema.json. See generate_json_schemas.py.
$schema: https://json-schema.org/draft/2020-12/schema
title: onnxdefs domain
description: A domain of operators. The name of its folder is the domain's name.
describes: files
type: object
classes: [Domain]
null deletes: false
required: [versions]
properties:
  versions:
    description: The domain's range of opsets.
    type: object
    properties:
      min:
        description: The first opset.
        type: integer
        minimum: 1
        maximum: 10000
      max:
        description: The latest opset.
        type: integer
        minimum: 1
        maximum: 10000
      last_release:
        description: The latest opset that has been released. The default is `max`.
        type: integer
        minimum: 1
        maximum: 10000
    additionalProperties: false
    required: [min, max]
