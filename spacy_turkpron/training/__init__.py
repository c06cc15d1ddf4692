"""The steps of project.yml: converting data, training and compressing. Nothing here runs on a user's text."""
