# The programs parse untrusted files while they hold the key and the original values.
include(CheckPIESupported)
check_pie_supported()

add_compile_options(-fstack-protector-strong -fstack-clash-protection)
# _FORTIFY_SOURCE requires optimisation, and the sanitizers replace its checks.
add_compile_options("$<$<CONFIG:Release,RelWithDebInfo,MinSizeRel>:-U_FORTIFY_SOURCE;-D_FORTIFY_SOURCE=3>")
add_link_options(LINKER:-z,relro,-z,now,-z,noexecstack)
