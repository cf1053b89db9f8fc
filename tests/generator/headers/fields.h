// Fields that own objects, and text with a size beside it.
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "counted.h"

struct Tree {
  std::unique_ptr<Item> left{new Item(1)}, right{new Item(2)};
  std::shared_ptr<Item> shared = std::make_shared<Item>(3);
  std::optional<std::unique_ptr<Item>> maybe;
  std::vector<Item> values;
  std::vector<std::unique_ptr<Item>> list;
  std::map<int, std::unique_ptr<Item>> map;
  std::vector<Item*> pointers;
  Item* peek_left() { return left.get(); }
  Item* peek_shared() { return shared.get(); }
  Item& first_value() { return values.front(); }
};

class Forest {
 public:
  Tree& tree() { return tree_; }
  Item& leaf() { return *tree_.left; }

 private:
  Tree tree_;
};

inline std::unique_ptr<Item> global;
inline std::vector<std::unique_ptr<Item>>* list_of(Tree& tree) { return &tree.list; }

struct Slice { const char* data = "a\0bOTHER"; size_t size = 3; };
struct Piece { int len = 3; char* ptr = const_cast<char*>("keyOTHER"); };
struct Header {
  const char* name = "keyOTHER";
  const char* value = "valueOTHER";
  unsigned value_length = 5;
  int namelen = 3;
};
struct Buffer { char* buffer = const_cast<char*>("ab"); size_t size = 4096; };
struct File { const char* name = "notes.txt"; size_t size = 2; };
union Either { const char* str = "whole"; size_t len; };
