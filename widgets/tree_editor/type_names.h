// The types of ports in plain words. Tree files spell them as C++ does.
#pragma once

#include <QString>

#include <string>

namespace botscope {

/// "text" for "std::string". Of a type that it does not know, it leaves out only the "std::".
QString plainTypeName(std::string_view written);
/// How a file spells what the user has typed.
std::string writtenTypeName(const QString& plain);

} // namespace botscope
