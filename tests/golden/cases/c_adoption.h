typedef struct node node;
node* node_new(void);
void node_add_child(node* parent, node* child);
node* node_next(node* it);
void node_free(node* it);
