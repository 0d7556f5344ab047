#include<iostream>
using namespace std;
struct P{
  char a[52],b[52];
  int n;
}p[55];
int m;
int f(int i,int j){
  if(j<1)return 0;
  if(p[i].a[p[i].n]!=p[j].a[p[j].n]&&p[i].b[p[i].n]!=p[j].b[p[j].n])return 0;
  p[j].n++;
  p[j].a[p[j].n]=p[i].a[p[i].n];
  p[j].b[p[j].n]=p[i].b[p[i].n];
  p[i].n--;
  if(!p[i].n){
    for(int k=i;k<m;k++)p[k]=p[k+1];
    m--;
  }
  return 1;
}
int main(){
  for(;;){
    for(int i=1;i<=52;i++){
      cin>>p[i].a[1];
      if(p[i].a[1]=='#')return 0;
      cin>>p[i].b[1];
      p[i].n=1;
    }
    m=52;
    for(int i=2;i<=m;i++)
      if(f(i,i-3)||f(i,i-1))i=1;
    cout<<m<<" pile";
    if(m>1)cout<<"s";
    cout<<" remaining:";
    for(int i=1;i<=m;i++)cout<<" "<<p[i].n;
    cout<<endl;
  }
}
