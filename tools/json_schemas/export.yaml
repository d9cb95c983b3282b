# The frame of schemas/export.schema.json. See generate_json_schemas.py.
$schema: https://json-schema.org/draft/2020-12/schema
title: onnxdefs export
description: A resolved registry. A float that is not finite is the string `inf`, `-inf` or `nan`.
describes: export
type: object
properties:
  format_version:
    description: The version of this format. It rises when a field goes, or changes its meaning.
    const: 1
  element_types:
    description: The element types of tensors.
    type: array
    items: {$ref: '#/$defs/element_type'}
  builtins:
    description: The builtins and the other fixed words of the rule language.
    type: array
    items: {$ref: '#/$defs/builtin'}
  domains:
    description: The domains.
    type: array
    items: {$ref: '#/$defs/domain'}
  operators:
    description: The operator versions, by domain, name and version.
    type: array
    items: {$ref: '#/$defs/operator'}
  runtimes:
    description: The runtimes that have one of the domains.
    type: array
    items: {$ref: '#/$defs/runtime'}
$defs:
  element_type:
    description: An element type.
    type: object
    classes: []
    properties:
      name: {description: 'As in a type string. Rules write it in capitals.', type: string}
      number: {description: Its number in the wire format., type: integer}
      bits: {description: The width of an element. Null for strings., type: [integer, 'null']}
  builtin:
    description: A word of the rule language.
    type: object
    classes: []
    properties:
      name: {description: Its name., type: string}
      parameters:
        description: '`*name` stands for any number, and `name?` may be left out. Null if the word is not called.'
        type: [array, 'null']
        items: {type: string}
      meaning: {description: 'What it gives, in Markdown.', type: string}
  domain:
    description: A domain.
    type: object
    classes: [Domain]
  operator:
    description: One version of one operator, with `extends` and templates applied.
    type: object
    classes: [OpSchema]
    properties:
      trees: {description: Only with `--trees`., $ref: '#/$defs/trees'}
      deterministic:
        description: Whether equal inputs give equal outputs. Null if that is not settled.
        type: [boolean, 'null']
      types:
        type: object
        additionalProperties: {type: array, items: {type: string}}
      attributes: {type: array, items: {$ref: '#/$defs/attribute'}}
      examples: {type: array, items: {type: object}}
  parameter:
    description: An input or output.
    type: object
    classes: [FormalParameter]
    properties:
      option:
        description: How many values it stands for.
        enum: [single, optional, variadic]
  attribute:
    description: An attribute.
    type: object
    classes: [Attribute]
    properties:
      values:
        type: array
        items:
          description: One value.
          type: object
          properties:
            value: {description: The value., type: [string, integer]}
            description: {description: What it means., type: string}
          required: [value, description]
          additionalProperties: false
  rules:
    description: Validity and inference.
    classes: [Rules]
    properties:
      require: {type: array, items: {$ref: '#/$defs/requirement'}}
  requirement:
    description: A condition on valid nodes.
    type: object
    classes: [Requirement]
    properties:
      code: {description: Its diagnostic code., type: string}
  function:
    description: The operator written with other operators.
    classes: [Body]
  runtime:
    description: A runtime, with what it says of the exported domains in each of its releases.
    type: object
    classes: [Runtime]
    properties:
      kernels: {type: array, items: {$ref: '#/$defs/kernel'}}
      terms: {type: array, items: {$ref: '#/$defs/terms'}}
      operators: {description: The operator versions that it adds., type: array, items: {$ref: '#/$defs/operator'}}
  kernel: {description: A kernel of a runtime., type: object, classes: [Kernel]}
  terms:
    description: What a runtime asks of an operator beyond the standard, and what it lets pass.
    type: object
    classes: [Terms]
    properties:
      trees: {description: 'Only with `--trees`: these fields with trees for their texts.', $ref: '#/$defs/branches'}
  limit:
    description: A runtime's own rule.
    classes: [Limit]
    properties:
      rule: {type: object, $ref: '#/$defs/runtime_rule'}
  runtime_rule: {description: A condition on the nodes that a runtime runs., classes: [Requirement]}
  trees:
    description: An operator's texts in the rule language, as syntax trees. Any other field that has such a text,
      as `migrate` and `attributes` do, stands here in the same shape, with only the trees in it.
    type: object
    properties:
      inputs:
        description: The shape pattern of each input that has one.
        type: object
        additionalProperties: {$ref: '#/$defs/tree'}
      let:
        description: Each named expression.
        type: object
        additionalProperties: {$ref: '#/$defs/tree'}
      require:
        description: The `that`, `message` and `hint` of each condition, by its id.
        type: object
        additionalProperties:
          type: object
          properties:
            that: {$ref: '#/$defs/tree'}
            message: {$ref: '#/$defs/tree'}
            hint: {anyOf: [{$ref: '#/$defs/tree'}, {type: 'null'}]}
          required: [that, message, hint]
          additionalProperties: false
      outputs:
        description: The rules of each output.
        type: object
        additionalProperties: {type: object, additionalProperties: {$ref: '#/$defs/tree'}}
      changes:
        description: The conditions of each change.
        type: array
        items:
          type: object
          additionalProperties: {anyOf: [{$ref: '#/$defs/tree'}, {type: 'null'}]}
      body:
        description: The statements of the body. Null if it has none.
        type: [array, 'null']
        items: {$ref: '#/$defs/tree'}
    required: [inputs, let, require, outputs, changes, body]
    additionalProperties: {$ref: '#/$defs/branches'}
  branches:
    description: A tree, or lists and objects of them. An item that has no tree is null.
    if:
      type: object
      required: [kind]
      properties: {kind: {type: string}}
    then: {$ref: '#/$defs/tree'}
    else:
      type: [object, array, 'null']
      items: {$ref: '#/$defs/branches'}
      additionalProperties: {$ref: '#/$defs/branches'}
  tree:
    description: One expression or statement. Its `kind` tells which fields it has.
    type: object
    properties:
      kind:
        description: One of `constant` (value), `float` (value), `name` (name), `property` (operand, name), `operation`
          (sign, operands), `choice` (test, then, else), `item` (operand, index), `slice` (operand, start, stop,
          step), `tuple` (items), `spread` (operand), `generator` (element, clauses), `call` (name, arguments, keywords),
          `message` (parts), `assign` (target, operand), `branch` (test, then, else), `loop` (target, operand, statements),
          `subgraph` (name, inputs, rest, statements), `return` (operand), `raise` (operand).
        enum: [constant, float, name, property, operation, choice, item, slice, tuple, spread, generator, call,
          message, assign, branch, loop, subgraph, return, raise]
      value:
        description: 'Of a `constant`: an integer, a string, a boolean or null. Of a `float`: its number.'
        type: [number, string, boolean, 'null']
      name:
        description: A name of the language, a property, a builtin or operator, or a subgraph.
        type: string
      sign:
        description: The operation. `and` and `or` take two or more operands, and a chain of comparisons is an `and`.
        enum: [+, '-', '*', /, //, '%', '**', ==, '!=', <, <=, '>', '>=', in, not in, is, is not, and, or, not,
          negate]
      operands:
        description: The operands, in order.
        type: array
        items: {$ref: '#/$defs/tree'}
      operand:
        description: What is read, indexed, spread with `*`, assigned, looped over, returned or raised.
        $ref: '#/$defs/tree'
      test: {description: The condition., $ref: '#/$defs/tree'}
      then:
        description: An expression in a `choice`, and statements in a `branch`.
        anyOf: [{$ref: '#/$defs/tree'}, {type: array, items: {$ref: '#/$defs/tree'}}]
      else:
        description: The same, where the condition does not hold.
        anyOf: [{$ref: '#/$defs/tree'}, {type: array, items: {$ref: '#/$defs/tree'}}]
      index: {description: The position of the item., $ref: '#/$defs/tree'}
      start:
        description: Null if it is left out.
        anyOf: [{$ref: '#/$defs/tree'}, {type: 'null'}]
      stop:
        description: Null if it is left out.
        anyOf: [{$ref: '#/$defs/tree'}, {type: 'null'}]
      step:
        description: Null if it is left out.
        anyOf: [{$ref: '#/$defs/tree'}, {type: 'null'}]
      items: {description: The items., type: array, items: {$ref: '#/$defs/tree'}}
      element: {description: What a generator gives at each step., $ref: '#/$defs/tree'}
      clauses:
        description: Each `for target in over if tests`, from the outermost on.
        type: array
        items:
          type: object
          properties:
            target: {$ref: '#/$defs/tree'}
            over: {$ref: '#/$defs/tree'}
            tests: {type: array, items: {$ref: '#/$defs/tree'}}
          required: [target, over, tests]
          additionalProperties: false
      arguments:
        description: The positional arguments.
        type: array
        items: {$ref: '#/$defs/tree'}
      keywords:
        description: In a body, the attributes of the node.
        type: object
        additionalProperties: {$ref: '#/$defs/tree'}
      parts:
        description: The texts and the expressions of a message, in order.
        type: array
        items: {$ref: '#/$defs/tree'}
      target:
        description: A name, or a tuple of names.
        $ref: '#/$defs/tree'
      inputs:
        description: The names of a subgraph's first inputs.
        type: array
        items: {type: string}
      rest:
        description: The `name` and `count` of its further inputs, or null.
        anyOf: [{type: object, properties: {name: {type: string}, count: {$ref: '#/$defs/tree'}}, required: [name,
              count], additionalProperties: false}, {type: 'null'}]
      statements:
        description: The statements of a loop or a subgraph.
        type: array
        items: {$ref: '#/$defs/tree'}
    required: [kind]
    additionalProperties: false
