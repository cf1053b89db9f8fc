// Objects that Python and C++ own together.
#include <functional>
#include <memory>

#include "counted.h"

struct Listener {
  virtual ~Listener() = default;
  virtual int hear(int x) { return x; }
  Item item;
};

struct Button {
  void on(int (*function)(int, void*), void* user) { function_ = function, user_ = user; }
  int fire(int x) { return function_(x, user_); }
  void set_listener(Listener* listener) { listener_ = listener; }
  int tell(int x) { return listener_->hear(x); }
  void on_click(std::function<int()> handler) { handler_ = handler; }
  int click() { return handler_(); }
  Item item;

 private:
  int (*function_)(int, void*) = nullptr;
  void* user_ = nullptr;
  Listener* listener_ = nullptr;
  std::function<int()> handler_;
};
inline std::shared_ptr<Button> lone_button() { return std::make_shared<Button>(); }

class Window {
 public:
  std::shared_ptr<Button> button() { return button_; }
  void put(std::shared_ptr<Button> button) { button_ = button; }
  std::shared_ptr<Listener> listener() { return listener_; }
  void subscribe(std::shared_ptr<Listener> listener) { listener_ = listener; }
  int tell(int x) { return listener_->hear(x); }
  void clear() { button_.reset(), listener_.reset(); }

 private:
  std::shared_ptr<Button> button_ = lone_button();
  std::shared_ptr<Listener> listener_;
};

class Observer {
 public:
  void watch(std::shared_ptr<Item> item) { watched_ = item; }
  void watch(std::shared_ptr<Listener> listener) { watched_ = listener; }
  void follow(std::weak_ptr<Item> item) { watched_ = item; }
  void follow_too(const std::weak_ptr<Item>& item) { watched_ = item; }
  bool sees() const { return !watched_.expired(); }

 private:
  std::weak_ptr<void> watched_;
};
inline std::weak_ptr<Item> weaken(std::shared_ptr<Item> item) { return item; }
inline bool same_block(std::shared_ptr<Item> a, std::shared_ptr<const Item> b) { return !a.owner_before(b) && !b.owner_before(a); }
inline int sink(std::unique_ptr<Item> item) { return item->value; }
inline int sink_listener(std::unique_ptr<Listener> listener) { return listener->hear(1); }
inline std::shared_ptr<Item> stored;

struct Actor : std::enable_shared_from_this<Actor> {
  virtual ~Actor() = default;
  virtual int act() { return 1; }
  void enlist() { enlisted = shared_from_this(); }
  static int run() { return enlisted->act(); }
  static void dismiss() { enlisted.reset(); }
  static Actor* peek() { return enlisted.get(); }
  Item item;

 private:
  static inline std::shared_ptr<Actor> enlisted;
};
inline Actor actor_by_value() { return {}; }
inline std::unique_ptr<Actor> unique_actor() { return std::make_unique<Actor>(); }
inline bool is_its_own(std::shared_ptr<Actor> a) { return !a.owner_before(a->weak_from_this()) && !a->weak_from_this().owner_before(a); }
inline void hire(std::unique_ptr<Actor> actor) { std::shared_ptr<Actor>(std::move(actor))->enlist(); }

class Bell {
 public:
  void Ref() const { ++count_; }
  void Unref() const { if (!--count_) delete this; }
  void on(int (*function)(int, void*), void* user) { function_ = function, user_ = user; }
  int ring(int x) { return function_(x, user_); }

 private:
  mutable int count_ = 1;
  int (*function_)(int, void*) = nullptr;
  void* user_ = nullptr;
};
inline Bell* hung = nullptr;
inline void hang(Bell* bell) { hung = bell; }
