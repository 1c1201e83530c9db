#pragma once

namespace mw::ui {

/// Applies the theme from `Preferences` to the application.
void applyTheme();

/// Sets the application's name, icon, style, theme and language. Call it before a window is created.
void setUpApplication();

} // namespace mw::ui
