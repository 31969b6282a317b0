icewright_add_subfolders()
