#include <stdio.h>
#include <string.h>
char a[53][53][3];
int h[53];
int main()
{
	int i,j,k,n,t;
	while(scanf("%s",a[0][0])==1)
	{
		if(a[0][0][0]=='#') break;
		for(i=1;i<52;i++) scanf("%s",a[i][0]);
		for(i=0;i<52;i++) h[i]=1;
		n=52;
		i=1;
		while(i<n)
		{
			char *c=a[i][h[i]-1];
			t=-1;
			if(i>=3&&(c[0]==a[i-3][h[i-3]-1][0]||c[1]==a[i-3][h[i-3]-1][1])) t=i-3;
			else if(i>=1&&(c[0]==a[i-1][h[i-1]-1][0]||c[1]==a[i-1][h[i-1]-1][1])) t=i-1;
			if(t==-1){i++;continue;}
			strcpy(a[t][h[t]],c);
			h[t]++;
			h[i]--;
			if(h[i]==0) //后面的往前挪
			{
				for(j=i;j<n-1;j++)
				{
					for(k=0;k<h[j];k++) strcpy(a[j][k],a[j+1][k]);
					h[j]=h[j+1];
				}
				n--;
			}
			i=t;
		}
		if(n==1) printf("1 pile remaining:");
		else printf("%d piles remaining:",n);
		for(i=0;i<n;i++) printf(" %d",h[i]);
		printf("\n");
	}
	return 0;
}
