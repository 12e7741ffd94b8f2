"""What makes JupyterLab the learner's workbench: its server's parts, and its page's."""
