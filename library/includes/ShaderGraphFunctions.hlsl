// Code that Shader Graph or Amplify wrote calls the functions behind the nodes.
#pragma shaderferry graph
