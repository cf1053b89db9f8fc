struct Body { ~Body(); };
struct World {
  Body* CreateBody();
  void DestroyBody(Body* body);
  World* Clone() const;
  void SetListener(Body* listener);
};
