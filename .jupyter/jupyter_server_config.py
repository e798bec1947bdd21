"""The course's server settings. `make lab` passes this file; Binder finds it at home."""

import os
from pathlib import Path

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

# Kernels inherit this. Where cores are shared, as on Binder or a hub, NumPy's threads wait on one
# another, and the course's small matrix products run many times slower than on one thread.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# labconfig/ turns off JupyterLab's question about news, and the check for a rebuild that starts
# Node.js at each page load. It also opens Markdown ready to read. A user's own choices still win.
# JupyterLab looks for it on the config path, and not beside this file.
HERE = Path(__file__).resolve().parent
if (HERE / "labconfig").is_dir():
    folders = [os.environ.get("JUPYTER_CONFIG_PATH"), str(HERE)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, folders))


class PromptConnection(ZMQChannelsWebsocketConnection):
    """Send each message at once. Nagle's algorithm holds a drag to about 20 frames a second."""

    def connect(self):
        self.websocket_handler.set_nodelay(True)
        return super().connect()


get_config().ServerApp.kernel_websocket_connection_class = PromptConnection  # noqa: F821
