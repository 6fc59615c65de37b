"""Trains, calibrates, exports and measures the model that EqLens ships."""

import os

# ONNX Runtime reads this when it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# Room for the kernels of every shape of a batch. The default would compile them again and again.
os.environ["ONEDNN_PRIMITIVE_CACHE_CAPACITY"] = "16384"
