template <typename T> struct Link {
    T data;
    Link *pred, *succ;
};
template <typename T> class Ring {
    Link<T> guard;
public:
    Ring() { guard.data = T(); guard.pred = guard.succ = &guard; }
    ~Ring() { while (first() != end()) remove(first()); }
    Link<T> *first() { return guard.succ; }
    Link<T> *end() { return &guard; }
    Link<T> *insertBefore(Link<T> *p, const T &data) {
        Link<T> *fresh = new Link<T>{data, p->pred, p};
        p->pred->succ = fresh;
        p->pred = fresh;
        return fresh;
    }
    void remove(Link<T> *p) {
        p->pred->succ = p->succ;
        p->succ->pred = p->pred;
        delete p;
    }
};
