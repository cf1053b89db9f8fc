#include <map>
#include <optional>
#include <variant>
#include <vector>
std::map<int, std::vector<double>> group(const std::vector<double>& values);
std::optional<std::pair<int, bool>> find(std::variant<int, double> key);
