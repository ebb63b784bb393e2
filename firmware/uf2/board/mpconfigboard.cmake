set(PICO_BOARD "pico")
set(PICO_PLATFORM "rp2040")

list(APPEND MICROPY_DEF_BOARD
    PICO_DIVIDER_IN_RAM=1
    PICO_MEM_IN_RAM=1
    PICO_PRINTF_SUPPORT_EXPONENTIAL=0
    PICO_PRINTF_SUPPORT_FLOAT=0
    PICO_PRINTF_SUPPORT_LONG_LONG=0
)

# The rest is compiled for size.
foreach(name bc gc objfun objtype)
    set_source_files_properties(${MICROPY_DIR}/py/${name}.c PROPERTIES COMPILE_OPTIONS -O2)
endforeach()
set_source_files_properties(${MICROPY_DIR}/lib/littlefs/lfs2_util.c PROPERTIES COMPILE_OPTIONS -O2)
