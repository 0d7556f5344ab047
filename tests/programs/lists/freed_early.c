#include <stdio.h>
#include <stdlib.h>

struct pile {
	struct pile *prev, *next;
	int n;
	char rank[52], suit[52];
};

static int same(struct pile *a, struct pile *b)
{
	return b && (a->rank[a->n - 1] == b->rank[b->n - 1] ||
		     a->suit[a->n - 1] == b->suit[b->n - 1]);
}

static void move(struct pile *from, struct pile *to)
{
	from->n--;
	to->rank[to->n] = from->rank[from->n];
	to->suit[to->n] = from->suit[from->n];
	to->n++;
	if (from->n > 0)
		return;
	from->prev->next = from->next;
	free(from);
	if (from->next)
		from->next->prev = from->prev;
}

int main(void)
{
	for (;;) {
		struct pile *first = NULL, *last = NULL, *p, *q;
		char s[4];
		int i;

		for (i = 0; i < 52; i++) {
			if (scanf("%3s", s) != 1 || *s == '#')
				return 0;
			p = calloc(1, sizeof *p);
			p->rank[0] = s[0];
			p->suit[0] = s[1];
			p->n = 1;
			p->prev = last;
			if (last)
				last->next = p;
			else
				first = p;
			last = p;
		}
		for (p = first; p; p = q) {
			q = p;
			for (i = 0; i < 3 && q; i++)
				q = q->prev;
			if (!same(p, q))
				q = p->prev;
			if (same(p, q))
				move(p, q);
			else
				q = p->next;
		}
		for (i = 0, p = first; p; p = p->next)
			i++;
		printf("%d %s remaining:", i, i == 1 ? "pile" : "piles");
		for (p = first; p; p = q) {
			printf(" %d", p->n);
			q = p->next;
			free(p);
		}
		putchar('\n');
	}
}
