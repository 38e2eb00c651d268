site_name: Ogive
site_description: The sigmoid family, derived step by step and compiled to accurate, fast kernels

nav:
  - Start:
      - index.md
      - tour.md
  - Learn:
      - learn/index.md
      - learn/sigmoid.md
      - learn/inverses.md
      - learn/bayes.md
      - learn/latent.md
      - learn/likelihood.md
      - learn/backprop.md
      - learn/misquoted.md
      - learn/floating-point.md
  - How to:
      - how-to/index.md
      - Kernels:
          - how-to/use-kernels.md
          - how-to/choose-an-activation.md
          - how-to/train-xor.md
          - how-to/pytorch-and-jax.md
          - how-to/threads-and-caches.md
      - Formulas:
          - how-to/compile-a-formula.md
          - how-to/boosting.md
          - how-to/emit-a-module.md
          - how-to/check-a-formula.md
          - how-to/notes-and-marking.md
          - how-to/add-a-function.md
      - Fits:
          - how-to/logistic-regression.md
          - how-to/odds-ratios.md
          - how-to/fit-any-likelihood.md
          - how-to/iris.md
          - how-to/discriminant-analysis.md
          - how-to/fit-a-curve.md
          - how-to/dask.md
      - how-to/names.md
  - Reference:
      - reference/index.md
      - Kernels: # docs/hooks.py adds a page for each function of the catalogue
          - reference/kernels/index.md
      - API:
          - reference/api/kernels.md
          - reference/api/fit.md
          - reference/api/derive.md
      - reference/command-line.md
      - reference/formula-syntax.md
      - reference/arguments.md
      - reference/regression.md
      - reference/likelihoods.md
      - reference/curves.md
      - reference/frameworks.md
      - reference/derivations.md
      - reference/accuracy.md
      - reference/figures.md
      - reference/runtime.md
      - reference/platforms.md
      - reference/architecture.md
      - contributing.md

hooks:
  - docs/hooks.py

exclude_docs: |
  figures/*.json
  /hooks.py
  /publish/
  __pycache__/

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  font: false # the theme would load its own from another host
  logo: assets/logo.svg
  favicon: assets/logo.svg
  palette:
    - media: "(prefers-color-scheme)"
      toggle: { icon: material/brightness-auto, name: Switch to light mode }
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      toggle: { icon: material/weather-sunny, name: Switch to dark mode }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      toggle: { icon: material/weather-night, name: Follow the system }
  features:
    - content.code.copy
    - content.tabs.link
    - navigation.footer
    - navigation.indexes
    - navigation.tabs
    - search.highlight

extra_css:
  - assets/book.css
  - assets/theme.css

extra_javascript:
  - { path: assets/demos/index.js, type: module }

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - toc: { permalink: true, toc_depth: 3 }
  - pymdownx.arithmatex: { generic: true, smart_dollar: false, inline_syntax: [dollar], block_syntax: [dollar] }
  - pymdownx.details
  - pymdownx.highlight: { pygments_lang_class: true }
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }
  - smarty: { smart_dashes: false, smart_ellipses: false }

plugins:
  - search:
      # A name splits at dots and brackets. The modules that many names share are dropped, so that
      # `scipy.special.expit` asks for `expit`, and not for "special values". So are single
      # letters, since a word in a query stands for every word that it begins.
      # `norm.sf` and `glm.nb` stay whole, since their first words would outweigh them.
      separator: '(?:[\s\-,:;!?=()\[\]"“”/$~]|(?<!norm|glm)\.(?!\d)|&[lg]t;|\b(?:ogive|kernels|scipy|special|stats|np|numpy|torch|jnp|jax(?=\.nn|\.scipy|\.numpy)|nn|functional|sklearn|linear_model|statsmodels|api)\.|\b[A-Za-z]\b)+'
      fields:
        tags: { boost: 3000 } # the table of names; a title has 1000
  - autorefs
  - mkdocstrings:
      handlers:
        python:
          options:
            extensions: [docs/publish/docstrings.py]
            docstring_style: numpy
            docstring_section_style: list
            heading_level: 3
            line_length: 80
            merge_init_into_class: true
            members_order: source
            filters: ["!^_"]
            separate_signature: true
            show_bases: false
            show_root_heading: true
            show_root_full_path: false
            show_source: false
