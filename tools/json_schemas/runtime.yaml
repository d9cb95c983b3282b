# The frame of schemas/runtime.schema.json. See generate_json_schemas.py.
$schema: https://json-schema.org/draft/2020-12/schema
title: onnxdefs runtime
description: What a runtime runs. The name of its folder is the runtime's name.
describes: files
type: object
classes: [Runtime]
null deletes: false
properties:
  releases:
    type: array
    minItems: 1
    uniqueItems: true
    items:
      description: Text such as "1.20", without a space or an at sign.
      type: string
      pattern: ^[^@\s]+$
  only:
    description: The one of its `releases` that it describes. The others then serve only `since` and `until`.
    type: string
  ir_versions: {$ref: '#/$defs/ranges'}
  opsets: {type: object, additionalProperties: {$ref: '#/$defs/ranges'}}
  kernels:
    type: object
    additionalProperties:
      description: One kernel, or a list of them.
      if: {type: array}
      then: {items: {$ref: '#/$defs/kernel'}}
      else: {$ref: '#/$defs/kernel'}
  let:
    description: Named expressions, evaluated when first read.
    type: object
    propertyNames: {pattern: '^[^\W\d]\w*$'}
    additionalProperties: {description: An expression., type: [string, number, boolean]}
  require:
    description: Conditions on every node, by id. They see `op_type`, `inputs` and `outputs`. A failure has the
      code `RUNTIME/id`.
    type: object
    propertyNames: {pattern: '^[a-z0-9]+(-[a-z0-9]+)*$'}
    additionalProperties: {$ref: '#/$defs/requirement'}
  relax:
    description: The codes of findings that do not keep it from loading a model.
    type: array
    items: {type: string, minLength: 1}
  operators:
    description: What it asks of one operator beyond the standard, or lets pass.
    type: object
    additionalProperties:
      description: One entry, or a list of them.
      if: {type: array}
      then: {items: {$ref: '#/$defs/operator'}}
      else: {$ref: '#/$defs/operator'}
$defs:
  since:
    description: The first release of which this is true. The default is the oldest.
    type: string
  until:
    description: The last release of which this is true. The default is the newest.
    type: string
  ranges:
    description: One range, or a list of them for different releases.
    if: {type: array}
    then: {items: {$ref: '#/$defs/range'}}
    else: {$ref: '#/$defs/range'}
  range:
    description: A range of versions.
    type: object
    properties:
      since: {$ref: '#/$defs/since'}
      until: {$ref: '#/$defs/until'}
      min:
        description: The first version. The default is 1.
        type: integer
        minimum: 1
        maximum: 10000
      max:
        description: The last version.
        type: integer
        minimum: 1
        maximum: 10000
    additionalProperties: false
    required: [max]
  kernel:
    title: A kernel
    description: A kernel. `{}` runs every version on every type.
    type: object
    classes: [Kernel]
    null deletes: false
    properties:
      types:
        type: object
        additionalProperties:
          description: Types and named sets of types.
          type: array
          minItems: 1
          items: {type: string, $ref: '#/$defs/type_names'}
      since: {$ref: '#/$defs/since'}
      until: {$ref: '#/$defs/until'}
  operator:
    title: An entry of operators
    description: How a runtime departs from the standard for one operator.
    type: object
    classes: [Terms]
    null deletes: false
    properties:
      require:
        description: Further conditions, by id. They see what the operator's own rules see. A failure has the code
          `RUNTIME/id`.
        type: object
        propertyNames: {pattern: '^[a-z0-9]+(-[a-z0-9]+)*$'}
        additionalProperties: {$ref: '#/$defs/requirement'}
      in_standard:
        type: object
        properties:
          when: {description: It applies unless this is surely false., type: string}
          body:
            description: The nodes that take the node's place, as in a migration.
            type: string
        required: [when, body]
        additionalProperties: false
      since: {$ref: '#/$defs/since'}
      until: {$ref: '#/$defs/until'}
  requirement:
    title: A rule
    description: A condition on the nodes that a runtime runs.
    type: object
    classes: [Requirement, Limit]
    null deletes: false
    required: [that, message]
    properties:
      severity:
        description: A warning marks a node that goes wrong only for some values.
        enum: [error, warning]
      since: {$ref: '#/$defs/since'}
      until: {$ref: '#/$defs/until'}
