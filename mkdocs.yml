INHERIT: onnxdefs/website/assets/settings.yml

site_name: onnxdefs
site_description: The ONNX operator standard as data that runs.
site_url: !ENV [SITE_URL, ""]
docs_dir: site
site_dir: build/site
hooks: [tools/site_hook.py, tools/try_hook.py]
watch: [schemas]

# The hook puts the operators and the opsets after the guide.
nav:
  - Home: index.md
  - Guide:
      - Getting started: getting-started.md
      - Checking models: checking.md
      - Runtimes: runtimes.md
      - Shape inference: inference.md
      - Input sizes: sizes.md
      - Functions and versions: versions.md
      - Converting between opsets: converting.md
      - Making a model run: deploying.md
      - Comparing two models: comparing.md
      - Building and reading graphs: building.md
      - onnxruntime's operators: microsoft.md
      - Moving from onnx: from-onnx.md
      - Adding an operator: adding-an-operator.md
      - Your own domain: own-domain.md
      - Test a backend: backends.md
  - Try it: try/index.md
  - Reference:
      - Model files: files.md
      - Schema files: yaml.md
      - The rule language: rules.md
      - Diagnostic codes: codes.md
      - Commands: commands.md
      - Python API: api.md
      - The JSON export: export.md
      - Limits: limits.md
      - Benchmarks: benchmarks.md
      - Architecture: architecture.md
