# For Binder and JupyterHub. Build it from this folder, where "." is the course's package.
name: classroom
channels:
  - conda-forge
dependencies:
  - python=3.14  # the newest that repo2docker has. It takes ">=3.14" for its own default
  - numpy>=2.1
  - matplotlib-base>=3.10
  - ipywidgets>=8.1
  - anywidget>=0.9.21
  - jupyterlab>=4.4
  - ipykernel>=7.4  # Binder starts from 7.0.1, and 7.0.1 to 7.3.0 can leave a cell hanging
  - jupyterhub-singleuser
  - nbgitpuller
  - pandas>=2.2  # these three from lesson 14 on
  - scikit-learn>=1.6,<1.14
  - openpyxl
  - nbval  # for `pytest notebooks`
  - hypothesis  # which conftest.py imports
  - pip
  - pip:
      - .
