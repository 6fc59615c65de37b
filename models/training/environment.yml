# For a GPU, replace pytorch-cpu with pytorch-gpu.
name: eqlens-training
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pytorch-cpu=2.10
  - matplotlib-base
  - mypy=1.20
  - numpy
  - onnx
  - onnxruntime
  - onnxscript
  - pytest
  - ruff=0.16
  - scikit-learn
  - scipy
  - sympy=1.14
  - transformers
