# Colab's versions, from pip-freeze.txt in googlecolab/backend-info at commit 003ff57.
channels:
  - conda-forge
dependencies:
  - python=3.13
  - pip
  - pip:
      - anywidget==0.9.21
      - ipykernel==6.17.1
      - ipython==7.34.0
      - ipywidgets==7.7.1
      - jupyter_client==7.4.9
      - jupyter_server==2.20.0
      - matplotlib==3.10.0
      - nbclassic==1.3.3
      - notebook==6.5.7
      - numpy==2.1.3
      - pandas==2.2.3
      - pillow==11.3.0
      - scikit-learn==1.6.1
      - scipy==1.16.3
      - traitlets==5.7.1
      - widgetsnbextension==3.6.10
