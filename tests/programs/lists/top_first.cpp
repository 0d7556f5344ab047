#include<iostream>
#include<string>
#include<vector>
using namespace std;
vector<string> v; //每堆一个字符串，开头两个字符是堆顶
bool yidong(int i,int d)
{
    if(i-d<0) return false;
    if(v[i][0]!=v[i-d][0]&&v[i][1]!=v[i-d][1]) return false;
    v[i-d]=v[i].substr(0,2)+v[i-d];
    v[i].erase(0,2);
    if(v[i]=="") v.erase(v.begin()+i);
    return true;
}
int main()
{
    string a,b;
    while(getline(cin,a))
    {
        if(a[0]=='#') break;
        getline(cin,b);
        v.clear();
        for(int i=0;i<26;i++) v.push_back(a.substr(i*3,2));
        for(int i=0;i<26;i++) v.push_back(b.substr(i*3,2));
        bool flag=true;
        while(flag)
        {
            flag=false;
            for(int i=1;i<v.size()&&!flag;i++)
                flag=yidong(i,3);
            for(int i=1;i<v.size()&&!flag;i++)
                flag=yidong(i,1);
        }
        if(v.size()==1) cout<<"1 pile remaining:";
        else cout<<v.size()<<" piles remaining:";
        for(int i=0;i<v.size();i++) cout<<" "<<v[i].size()/2;
        cout<<endl;
    }
    return 0;
}
