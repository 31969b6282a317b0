# Debian's clang, lld and wasi-libc. WASI lacks a little of POSIX, which posix/ makes up.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(WASI ON)
set(Iconv_IS_BUILT_IN ON)
set(CMAKE_HAVE_LIBC_PTHREAD ON)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
find_program(CMAKE_AR NAMES llvm-ar REQUIRED)
find_program(CMAKE_RANLIB NAMES llvm-ranlib REQUIRED)
set(posix ${CMAKE_CURRENT_LIST_DIR}/posix)
set(CMAKE_C_FLAGS_INIT "-mbulk-memory -msign-ext -mnontrapping-fptoint -ftls-model=local-exec \
-D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_GETPID -isystem ${posix} -include ${posix}/posix.h")

# These start programs, lock folders or listen on sockets.
set(ICEWRIGHT_LEFT_OUT "/(librsvg|scratch|store/folder|http|origins)\\.c$")
