class Shape {
 public:
  virtual ~Shape();
  virtual double area() const = 0;
  virtual void scale(double factor);
 protected:
  virtual int corners();
};
