#include <stdio.h>
#include <iostream>
using namespace std;

struct qiu { char ys; qiu *qian, *hou; };
qiu *front = NULL, *rear = NULL;
int len = 0;

qiu *add(int k, char c){
	qiu *a, *b, *x = new qiu;
	if(k == len){ a = rear; b = NULL; }
	else{
		b = front;
		for(int i = 0; i < k; i++) b = b->hou;
		a = b->qian;
	}
	x->ys = c; x->qian = a; x->hou = b;
	if(a) a->hou = x; else front = x;
	if(b) b->qian = x; else rear = x;
	len++;
	return x;
}

void check(qiu *x){
	qiu *a = x->qian, *b = x->hou;
	int num = 1;
	while(a && a->ys == x->ys){ a = a->qian; num++; }
	while(b && b->ys == x->ys){ b = b->hou; num++; }
	if(num < 3) return;
	len -= num;
	if(a) a->hou = b; else front = b;
	if(b) b->qian = a;
	if(a && b && a->ys == b->ys) check(b);
}

void show(){
	if(front == NULL) putchar('-');
	for(qiu *p = front; p != NULL; p = p->hou) putchar(p->ys);
	putchar('\n');
}

int main(){
	int c, n, k;
	char y;
	while((c = getchar()) >= 'A') add(len, c);
	cin >> n;
	while(n--){
		cin >> k >> y;
		check(add(k, y));
		show();
	}
	return 0;
}
