#include <iostream>
using namespace std;

class Card
{
public:
    char value;
    char suit;
    Card *next;
};

class Pile
{
public:
    Card *top;
    int number;
    Pile *left;
    Pile *right;

    bool Match(Pile *other)
    {
        return top->value == other->top->value || top->suit == other->top->suit;
    }
    void GiveTo(Pile *other)
    {
        Card *moving = top;
        moving->next = other->top;
        top = top->next;
        other->top = moving;
        other->number++;
        number--;
    }
};

Card cards[52];
Pile piles[52];

int main()
{
    while (true)
    {
        for (int i = 0; i < 52; i++)
        {
            cin >> cards[i].value;
            if (!cin || cards[i].value == '#') return 0;
            cin >> cards[i].suit;
            cards[i].next = NULL;
            piles[i].top = &cards[i];
            piles[i].number = 1;
            piles[i].left = i > 0 ? &piles[i - 1] : NULL;
            piles[i].right = i < 51 ? &piles[i + 1] : NULL;
        }
        int remain = 52;
        Pile *now = piles;
        while (now != NULL)
        {
            Pile *one = now->left;
            Pile *three = (one && one->left) ? one->left->left : NULL;
            Pile *goal = NULL;
            if (three && now->Match(three)) goal = three;
            else if (one && now->Match(one)) goal = one;
            if (goal == NULL)
            {
                now = now->right;
                continue;
            }
            now->GiveTo(goal);
            if (now->number == 0)
            {
                one->right = now->right;
                if (now->right) now->right->left = one;
                remain--;
            }
            now = goal;
        }
        if (remain == 1) cout << "1 pile remaining:";
        else cout << remain << " piles remaining:";
        for (now = piles; now; now = now->right) cout << " " << now->number;
        cout << endl;
    }
}
