// Objects that are made by, made from and put into others.
#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <vector>

inline int alive = 0;
struct Counted {
  Counted() { ++alive; }
  Counted(const Counted&) { ++alive; }
  virtual ~Counted() { --alive; }
  int value = 7;
};

class World;
struct Body : Counted {
  Body* Next() { return next; }
  World* GetWorld() { return world; }
 private:
  friend class World;
  Body* next = nullptr;
  World* world = nullptr;
};
class World : public Counted {
 public:
  ~World() { while (first_) DestroyBody(first_); }
  Body* CreateBody() { auto* body = new Body; body->next = first_, body->world = this; return first_ = body; }
  void DestroyBody(Body* body) { Body** at = &first_; while (*at != body) at = &(*at)->next; *at = body->next; delete body; }
  Body* First() { return first_; }
 private:
  Body* first_ = nullptr;
};

struct Store;
struct Cursor : Counted {
  int Read() const;
 private:
  friend struct Store;
  const Store* store = nullptr;
};
struct Store : Counted {
  Cursor* NewCursor() const { auto* cursor = new Cursor; cursor->store = this; return cursor; }
  Cursor Peek() const { Cursor cursor; cursor.store = this; return cursor; }
  Store* Clone() const { return new Store(*this); }
};
inline int Cursor::Read() const { return store->value; }
inline void discard(std::unique_ptr<Store>) {}

struct Reader : Counted {
  char First() const { return *data; }
 private:
  friend std::unique_ptr<Reader> OpenReader(const char*, size_t);
  const char* data = nullptr;
};
inline std::unique_ptr<Reader> OpenReader(const char* data, size_t size) { auto made = std::make_unique<Reader>(); made->data = data; return made; }

struct Listener { virtual ~Listener() = default; virtual int Hear() { return 0; } };
struct Widget : Counted {
  ~Widget() { for (Widget* child : children) delete child; }
  virtual int Draw() { int sum = 1; for (Widget* child : children) sum += child->Draw(); return sum; }
  void AddChild(Widget* child) { children.push_back(child); }
  void AddListener(Listener* added) { listener = added; }
  void AddStyle(const Counted* added) { style = added; }
  void OnDraw(int (*hook)(void*), void* data) { this->hook = hook, this->data = data; }
  int Tell() { return listener->Hear() + style->value; }
  int Hooked() { return children[0]->hook(children[0]->data); }
 private:
  std::vector<Widget*> children;
  Listener* listener = nullptr;
  const Counted* style = nullptr;
  int (*hook)(void*) = nullptr;
  void* data = nullptr;
};

class Slice {
 public:
  Slice(const char* data, size_t size) : data_(data), size_(size) {}
  const char* data() const { return data_; }
  size_t size() const { return size_; }
 private:
  const char* data_;
  size_t size_;
};
struct Scan {
  void Next() { ++text[0]; }
  Slice key() const { return {text.data(), 3}; }
 private:
  std::string text{"a\0cOTHER", 8};
};

struct Handle { const Counted* to = nullptr; int Read() const { return to->value; } };
struct Handles { Handle first; ~Handles() {} };
struct Query { Handle Find(Handle in) const { return in; } Handles FindAll(Handle in) const { return {in}; } };
inline Handle HandleOf(const Counted& counted) { return {&counted}; }

struct Arena { void* last = nullptr; ~Arena() { delete static_cast<Counted*>(last); } };
inline Counted* NewCounted(Arena* arena = nullptr) { auto* made = new Counted; if (arena) arena->last = made; return made; }

struct Frame {
  explicit Frame(Counted* picture) : picture_(picture) {}
  void SetPicture(Counted* picture) { picture_.reset(picture); }
  void Eat(Counted* food) { delete food; }
 private:
  std::unique_ptr<Counted> picture_;
};

struct Job : Counted { void Destroy() { delete this; } };
struct Plugin { virtual void Destroy() = 0; virtual ~Plugin() = default; };
inline Plugin* CreatePlugin() { struct Real : Plugin, Counted { void Destroy() override { delete this; } }; return new Real; }

struct Item : Counted {};
struct Shelf {
  ~Shelf() { DestroyAllItems(); }
  Item* CreateItem() { return static_cast<Item*>(Take(new Item)); }
  void DestroyAllItems() { for (auto* each : all) delete static_cast<Counted*>(each); all.clear(); }
  void AddAll(const std::vector<Item*>& items) { for (Item* each : items) Take(each); }
  void AddOutput(Item* output) { Take(output); }
  void InsertAfter(Item* next) { Take(next); }
 private:
  void* Take(Item* item) { return all.emplace_back(item); }
  std::vector<void*> all;
};
struct Sum : Counted { void Add(Sum* other) { value += other->value; } };
inline int Spend(std::unique_ptr<Sum> sum) { return sum->value; }

struct TableIterator {
  int Read() const { return at->second.value; }
  std::map<int, Counted>::const_iterator at;
  TableIterator operator++(int) { return {at++}; }
  TableIterator& operator=(const TableIterator& other) { at = other.at; return *this; }
  ~TableIterator() {}
};
struct Table {
  TableIterator Start() { rows[0]; return {rows.begin()}; }
 private:
  std::map<int, Counted> rows;
};

struct Cleaner { virtual ~Cleaner() = default; virtual void Destroy(Item* item) { delete item; } };
inline int AliveAfterCleaning(Cleaner& cleaner) { static Item* item; item = new Item; cleaner.Destroy(item); return alive; }

struct DeleteOrder : Counted { DeleteOrder() {} DeleteOrder* New() const { return new DeleteOrder; } };
/// The arena may be NULL.
inline Item* NewItem(Arena* arena) { auto* made = new Item; if (arena) arena->last = made; return made; }
