include(embed.cmake)

# Each library builds itself, and joins this.
add_library(icewright_tools INTERFACE)
icewright_add_subfolders()
