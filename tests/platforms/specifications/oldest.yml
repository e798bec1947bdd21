# The oldest series that pyproject.toml allows, in a user's own Jupyter: `make lab` would bring a
# newer ipykernel. This JupyterLab and this ipykernel together run widget callbacks on a second
# thread, beside whatever cell is running.
channels:
  - conda-forge
dependencies:
  - python=3.13
  - pip
  - pip:
      - ipykernel==7.0.*
      - ipywidgets==8.1.*
      - jupyterlab==4.4.*
      - matplotlib==3.10.*
      - numpy==2.1.*
      - openpyxl
      - pandas==2.2.*
      - scikit-learn==1.6.*
