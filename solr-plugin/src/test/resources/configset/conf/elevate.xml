<elevate/>
