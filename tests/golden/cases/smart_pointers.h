#include <memory>
struct Part { ~Part(); };
std::unique_ptr<Part> make_part();
void consume(std::unique_ptr<Part> part);
std::shared_ptr<Part> share(std::shared_ptr<Part> part);
struct Slot { std::unique_ptr<Part> part; };
