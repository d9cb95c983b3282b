site_name: com.acme operators
hooks:
- hook.py
theme:
  name: material
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
  - navigation.tabs
  - navigation.prune
  - content.code.copy
  palette:
  - media: '(prefers-color-scheme: light)'
    scheme: default
    primary: blue grey
    accent: indigo
    toggle:
      icon: material/weather-night
      name: Switch to the dark theme
  - media: '(prefers-color-scheme: dark)'
    scheme: slate
    primary: blue grey
    accent: indigo
    toggle:
      icon: material/weather-sunny
      name: Switch to the light theme
plugins:
- search:
    pipeline:
    - trimmer
markdown_extensions:
- admonition
- attr_list
- def_list
- tables
- pymdownx.details
- pymdownx.highlight
- pymdownx.superfences
- toc:
    permalink: true
    toc_depth: 3
extra:
  generator: false
extra_css:
- assets/reference.css
extra_javascript:
- assets/reference.js
not_in_nav: /operators/*/*/[0-9]*.md
validation:
  anchors: warn
  unrecognized_links: warn
  omitted_files: warn
nav:
- Home: index.md
- Operators:
  - Table: operators/index.md
  - By category: operators/categories.md
  - Normalization:
    - ScaledNorm: operators/com.acme/ScaledNorm/index.md
- Opsets:
  - Overview: opsets/index.md
  - com.acme:
    - Opset 2: opsets/com.acme/2.md
    - Opset 1: opsets/com.acme/1.md
