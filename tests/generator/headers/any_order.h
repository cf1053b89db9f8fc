// Objects that know whether they are alive, and count the times that they are used when they are not.
#include <functional>
#include <memory>
#include <set>
#include <vector>

inline std::set<const void*>& living() { static auto* all = new std::set<const void*>; return *all; }
inline int alive() { return living().size(); }
inline int misuses = 0;

struct Tracked {
  Tracked() { living().insert(this); }
  Tracked(const Tracked&) = delete;
  virtual ~Tracked() { misuses += !living().erase(this); }
  bool sound() const { return living().count(this) || !++misuses; }
};

struct Part : Tracked { int cells[4] = {1, 2, 3, 4}; };

class Node : public Tracked {
 public:
  Node() = default;
  explicit Node(const Node* parent) : peers_{parent} {}
  void set_peer(const Node* peer) { peers_.push_back(peer); }
  void adopt(std::unique_ptr<Node> child) { children_.push_back(std::move(child)); }
  void listen(std::function<void()> listener) { listener_ = listener; }
  Node* last_child() { return children_.empty() ? nullptr : children_.back().get(); }
  Tracked& base() { return *this; }
  int during(const std::function<void()>& work) { return work(), check(); }
  bool check() const {
    if (!sound()) return false;
    for (auto* peer : peers_) peer->sound();
    for (auto& child : children_) child->check();
    return !pointer || pointer->sound();
  }
  Part part;
  Tracked* pointer = nullptr;

 private:
  std::vector<const Node*> peers_;
  std::vector<std::unique_ptr<Node>> children_;
  std::function<void()> listener_;
};
