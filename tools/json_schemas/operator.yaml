# The frame of schemas/operator.schema.json. See generate_json_schemas.py.
$schema: https://json-schema.org/draft/2020-12/schema
title: onnxdefs operator version
description: 'One version of one operator. Its path gives the domain, name and version: DOMAIN/Name/VERSION.yaml.'
describes: files
type: object
classes: [OpSchema, Rules]
properties:
  extends:
    description: The version just before, which this file edits. Mappings merge by key and `null` deletes.
    type: integer
    minimum: 1
  use:
    description: Templates to merge in, in order, before this file's own keys. An entry is a name, or a name with
      an expression for each parameter that it passes.
    type: [string, array]
    $ref: '#/$defs/template_names'
    items:
      type: [string, object]
      $ref: '#/$defs/template_names'
      propertyNames: {$ref: '#/$defs/template_names'}
      minLength: 1
      additionalProperties:
        type: object
        propertyNames: {pattern: '^[^\W\d]\w*$'}
        additionalProperties: {type: [string, number, boolean]}
    minLength: 1
  parameters:
    description: 'Only in a template: each name that it takes from its user, with its meaning.'
    type: object
    minProperties: 1
    additionalProperties: {type: string, minLength: 1}
  needs:
    description: 'Only in a template: parameters as a plain list, without meanings.'
    type: array
    items: {type: string, minLength: 1}
  defines:
    description: 'Only in a template: each name that it offers to its user''s rules, with its meaning.'
    type: object
    additionalProperties: {type: string, minLength: 1}
  category: {type: [string, 'null'], pattern: '^[^A-Z\n]+$', $ref: '#/$defs/category_names'}
  changes:
    type: [string, array]
    minLength: 1
    minItems: 1
    items: {$ref: '#/$defs/change'}
  types:
    type: [object, 'null']
    propertyNames: {minLength: 1}
    additionalProperties: {$ref: '#/$defs/types'}
  inputs: {type: [array, 'null'], items: {$ref: '#/$defs/input'}}
  outputs: {type: [array, 'null'], items: {$ref: '#/$defs/output'}}
  require:
    type: [object, 'null']
    propertyNames: {pattern: '^[a-z0-9]+(-[a-z0-9]+)*$'}
    additionalProperties: {$ref: '#/$defs/requirement'}
  examples:
    type: [array, object, 'null']
    items: {$ref: '#/$defs/example'}
    additionalProperties: false
    properties:
      add:
        description: Further examples. One replaces an inherited example of the same title.
        type: array
        items: {$ref: '#/$defs/example'}
      remove:
        description: The titles of inherited examples to drop.
        type: array
        items: {type: string, minLength: 1}
if: {required: [extends]}
then: {required: [changes]}
else: {if: {required: [use]}, else: {$ref: '#/$defs/resolved'}}
$defs:
  types:
    description: A list of types, or edits to the inherited list.
    type: [array, object, 'null']
    items: {type: string, minLength: 1, $ref: '#/$defs/type_names'}
    minItems: 1
    additionalProperties: false
    properties:
      add:
        description: Types to accept as well.
        type: array
        items: {type: string, minLength: 1, $ref: '#/$defs/type_names'}
      remove:
        description: Types to accept no longer.
        type: array
        items: {type: string, minLength: 1, $ref: '#/$defs/type_names'}
  input:
    title: An input
    description: An input.
    classes: [FormalParameter]
    type: object
    required: [name]
    properties:
      name: {type: string, minLength: 1}
      type: {type: [string, 'null'], minLength: 1, $ref: '#/$defs/type_names'}
      remove: {description: Drops the inherited entry of this name., const: true}
      shape:
        description: A pattern such as `(n, c, *size)`. It checks the rank, binds names, and unifies a name that
          repeats.
        type: [string, number, boolean, 'null']
  output:
    title: An output
    description: An output.
    classes: [FormalParameter]
    type: object
    required: [name]
    properties:
      name: {type: string, minLength: 1}
      type: {type: [string, 'null'], minLength: 1, $ref: '#/$defs/type_names'}
      remove: {description: Drops the inherited entry of this name., const: true}
      like:
        description: An input or a whole type, whose type, shape and value the output takes.
        type: [string, number, boolean, 'null']
      dtype:
        description: The element type, where the type variable does not settle it.
        type: [string, number, boolean, 'null']
      shape:
        description: The shape, as a tuple of dims.
        type: [string, number, boolean, 'null']
      value:
        description: The elements in row-major order. It is evaluated only for small outputs.
        type: [string, number, boolean, 'null']
      spread:
        description: The least and greatest element of an int32 or int64 output whose `value` is not known.
        type: [string, 'null']
  attribute:
    title: An attribute
    description: An attribute. `null` drops an inherited one.
    classes: [Attribute]
  requirement:
    title: A requirement
    description: A condition on valid nodes. `null` drops an inherited one.
    classes: [Requirement]
    type: [object, 'null']
  change:
    title: A change
    description: One difference from the version before.
    classes: [Change]
    type: [string, object]
    minLength: 1
    required: [note]
    properties: {note: {type: string, minLength: 1}}
  migration:
    title: A migration
    description: How a node crosses a change.
    classes: [Migration]
    properties:
      up:
        type: [array, string]
        items: {$ref: '#/$defs/case'}
        minItems: 1
        minLength: 1
      down:
        type: [array, string]
        items: {$ref: '#/$defs/case'}
        minItems: 1
        minLength: 1
  case:
    title: A case of a migration
    description: One case of a migration. It has one of `body`, `set`, `impossible` and `unchanged`.
    classes: [Case]
    type: object
    null deletes: false
    properties:
      set:
        type: object
        additionalProperties: {type: [string, number, boolean, 'null']}
  function:
    title: A function
    description: The operator written with other operators.
    classes: [Body]
    properties:
      from_opset:
        description: The first opset that has the operators the body needs, if later than this version.
        type: [integer, 'null']
        minimum: 1
  example:
    title: An example
    description: One node, with its results or the rule that it breaks.
    type: object
    properties:
      title: {description: What the example shows., type: string, minLength: 1}
      description:
        description: A remark on the example, in Markdown.
        type: string
        minLength: 1
      attributes:
        description: The attributes that the node sets. A graph is one `def` in the language of bodies.
        type: object
      inputs:
        description: The inputs, by name.
        type: object
        additionalProperties: {$ref: '#/$defs/value'}
      outputs:
        description: The outputs, by name.
        type: object
        additionalProperties: {$ref: '#/$defs/value'}
      breaks:
        description: The id of the rule, or the diagnostic code, that refuses the node.
        type: string
        minLength: 1
    additionalProperties: false
    required: [title]
  value:
    title: A value in an example
    description: A value in an example. A variadic parameter takes a list of them, with `null` for one left out.
    type: [object, array, 'null']
    properties:
      type:
        description: An element type or a type string.
        $ref: '#/$defs/type_names'
        type: string
        minLength: 1
      data:
        description: A tensor's elements as nested lists, or a map's entries.
      shape:
        description: 'The dims: numbers, symbols, or `null` for an unknown one.'
        type: array
        items: {type: [integer, string, 'null']}
      items:
        description: What a sequence or an optional holds.
        type: array
        items: {$ref: '#/$defs/value'}
    additionalProperties: false
    required: [type]
    items: {$ref: '#/$defs/value'}
  resolved:
    description: What a schema must have once `extends` and `use` are applied.
    properties: {require: {additionalProperties: {required: [that, message]}}}
