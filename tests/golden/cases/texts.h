#include <string>
#include <string_view>
std::string greet(const std::string& name);
std::string_view trim(std::string_view text);
void describe(std::string* out);
