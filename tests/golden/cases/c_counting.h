typedef struct image image;
image* image_create(void);
image* image_ref(image* it);
void image_unref(image* it);
void image_finalize(image* it);
