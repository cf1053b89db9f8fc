// Every way in which an object changes hands.
#include <cstring>
#include <functional>
#include <memory>
#include <vector>

#include "counted.h"

inline Item by_value(int value) { return Item(value); }
inline int read_value(Item item) { return item.value; }
inline int read_reference(const Item& item) { return item.value; }
inline void write(Item* item, int value) { item->value = value; }
inline Item* NewItem(int value) { return new Item(value); }
/// The caller takes ownership of the result.
inline Item* produce() { return new Item(8); }
inline char* duplicate(const char* text) { return strdup(text); }

inline std::unique_ptr<Item> unique(int value) { return std::make_unique<Item>(value); }
inline int sink(std::unique_ptr<Item> item, int extra = 0) { return item->value + extra; }
inline int sink_all(std::vector<std::unique_ptr<Item>> items) { return items.size(); }
inline void fill(std::vector<std::unique_ptr<Item>>* items) { items->push_back(unique(1)), items->push_back(unique(2)); }

inline int look(const std::unique_ptr<Item>& item) { return item->value; }
inline std::unique_ptr<int> doubled(std::shared_ptr<int> number) { return std::make_unique<int>(2 * *number); }
struct Pinned { Pinned() = default; Pinned(Pinned&&) = delete; Item item{2}; };
inline Pinned pinned() { return {}; }

inline std::shared_ptr<Item> stored;
inline std::shared_ptr<Item> share(int value) { return stored = std::make_shared<Item>(value); }
inline void store(std::shared_ptr<Item> item) { stored = item; }
inline void forget() { stored.reset(); }

struct Ticket {
  explicit Ticket(int value) : item(new Item(value)) {}
  Ticket(Ticket&&) = default;
  std::unique_ptr<Item> item;
};
inline int redeem(Ticket ticket) { return ticket.item->value; }
inline int redeem_all(std::vector<Ticket> tickets) { return tickets.back().item->value; }

class Shelf {
 public:
  /// Takes ownership of item.
  void take(Item* item) { item_.reset(item); }
  bool try_take(Item* item) { return !item_ && (item_.reset(item), true); }
  Item* peek() { return item_.get(); }
  const Item& view() const { return *item_; }
  void set_neighbour(Item* item) { neighbour_ = item; }
  int neighbour() const { return neighbour_->value; }
  void on_change(std::function<void()> handler) { handler_ = handler; }
  void change() { handler_(); }
  Item* pointer = nullptr;

 private:
  std::unique_ptr<Item> item_;
  Item* neighbour_ = nullptr;
  std::function<void()> handler_;
};

class Reader {
 public:
  explicit Reader(const Item& item) : item_(item) {}
  ~Reader() { last = item_.value; }
  int read() const { return item_.value; }
  static inline int last = 0;

 private:
  const Item& item_;
};

class Gauge {
 public:
  explicit Gauge(const long& level) : level_(level) {}
  long read() const { return level_; }

 private:
  const long& level_;
};

class Builder {
 public:
  Builder& add(int value) { return item_->value += value, *this; }
  std::unique_ptr<Item> build() { return std::move(item_); }

 private:
  std::unique_ptr<Item> item_ = unique(0);
};
inline int retire(Item* item) { return item->value; }

struct Crate { Item item; };
struct BigCrate : Crate { Item more; };
inline void scrap(std::unique_ptr<Crate>) {}

class Shared {
 public:
  void Ref() const { ++count; }
  void Unref() const { if (!--count) delete this; }
  mutable int count = 1;
  Item item;

 protected:
  ~Shared() = default;
};
inline Shared* NewShared() { return new Shared; }
inline Shared* kept = nullptr;
inline void keep_count(Shared* object) { kept = object; }

inline void lend(const std::function<void(Item&)>& visit) { Item item(3); visit(item); }
inline int during(Item* item, const std::function<void()>& work) { work(); return item->value; }
