#include <functional>
struct Button { void on_click(std::function<void(int)> handler); std::function<int()> counter(); };
