project:
  type: website
  post-render: search_entries.lua

format:
  html:
    theme: cosmo
    css: styles.css
    from: markdown-smart # quotes stay straight, so that they can be pasted into code
    toc: true
    html-math-method: mathml # needs no script from the network
    grid: { body-width: 1000px }

filters: [readme_links.lua, tutorials/solutions.lua]

website:
  search: true
  page-navigation: true
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - index.ipynb
      - section: Tutorials
        contents: tutorials/*.ipynb
      - section: The papers
        contents: papers/*.ipynb
      - section: Benchmarks
        contents: benchmarks/*.ipynb
      - glossary.ipynb
      - reference.ipynb
      - section: How it works
        contents:
          - api/00_layers.ipynb
          - api/01_init.ipynb
          - section: input
            contents: api/input/*.ipynb
          - section: kernels
            contents: api/kernels/*.ipynb
          - section: engine
            contents: api/engine/*.ipynb
          - section: maps
            contents: api/maps/*.ipynb
          - section: cluster
            contents: api/cluster/*.ipynb
          - section: linguistic
            contents: api/linguistic/*.ipynb
          - section: membership
            contents: api/membership/*.ipynb
          - section: learn
            contents: api/learn/*.ipynb
          - section: storage
            contents: api/storage/*.ipynb
          - section: datasets
            contents: api/datasets/*.ipynb
          - section: plots
            contents: api/plots/*.ipynb
          - section: widgets
            contents: api/widgets/*.ipynb
      - section: Checks
        contents: checks/*.ipynb

metadata-files: [nbdev.yml]
