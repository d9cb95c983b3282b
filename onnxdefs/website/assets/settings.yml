# The MkDocs settings that every site of operators shares.
theme:
  name: material
  variant: classic  # For Zensical.
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features: [navigation.tabs, navigation.prune, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: blue grey
      accent: indigo
      toggle: {icon: material/weather-night, name: Switch to the dark theme}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: blue grey
      accent: indigo
      toggle: {icon: material/weather-sunny, name: Switch to the light theme}

plugins:
  - search:
      pipeline: [trimmer]  # The default drops stop words, such as And, If and Where.

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - tables
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}

extra: {generator: false}
extra_css: [assets/reference.css]
extra_javascript: [assets/reference.js]

validation: {anchors: warn, unrecognized_links: warn, omitted_files: warn}
