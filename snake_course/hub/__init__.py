"""One Linux server for a class, with JupyterHub. docs/hub.md is its manual."""
