mw_target(mw_ui LIBRARY MOC
    LINKS mw_workspace Qt6::Charts Qt6::DBus Qt6::Svg Qt6::Widgets Qt6Keychain::Qt6Keychain)
mw_compile_quickly(mw_ui 1 <QtWidgets>)
