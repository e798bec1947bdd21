# What Binder builds its images with.
channels:
  - conda-forge
dependencies:
  - python=3.15
  - pip
  - pip:
      - jupyter-repo2docker
