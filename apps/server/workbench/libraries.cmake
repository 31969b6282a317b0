# What the workbench links with.
