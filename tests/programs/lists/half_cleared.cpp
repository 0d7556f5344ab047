#include<iostream>
#include<stack>
using namespace std;
struct card{
	char a,b;
};
stack<card> s[60];
int findl(int x,int k){
	for(int i=x-1;i>=1;i--){
		if(!s[i].empty()) k--;
		if(k==0) return i;
	}
	return 0;
}
bool pd(int x,int y){
	if(y==0) return false;
	return s[x].top().a==s[y].top().a||s[x].top().b==s[y].top().b;
}
int main(){
	card c;
	while(cin>>c.a){
		if(c.a=='#') break;
		cin>>c.b;
		s[1].push(c);
		for(int i=2;i<=52;i++){
			cin>>c.a>>c.b;
			s[i].push(c);
		}
		for(int i=2;i<=52;i++){
			if(s[i].empty()) continue;
			int t=findl(i,3);
			if(!pd(i,t)) t=findl(i,1);
			if(pd(i,t)){
				s[t].push(s[i].top());
				s[i].pop();
				i=t-1;
			}
		}
		int ans=0;
		for(int i=1;i<=52;i++) if(s[i].size()) ans++;
		if(ans==1) cout<<"1 pile remaining:";
		else cout<<ans<<" piles remaining:";
		for(int i=1;i<=52;i++){
			if(s[i].size()) cout<<" "<<s[i].size();
			for(int j=0;j<s[i].size();j++) s[i].pop();
		}
		cout<<endl;
	}
	return 0;
}
