# Adds the editor component's files to `pages`.
