void main()
{
#ifdef CUT_OUT
    albedo();
#endif
}
