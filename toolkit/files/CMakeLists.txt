icewright_library(icewright_files .)
target_link_libraries(icewright_files PUBLIC icewright_interp PRIVATE PkgConfig::libzip Threads::Threads)
